pilot:
  title: "How does the Pilot move?"
  answer: "The Pilot flies up to three links with one passenger, and has no other movement action."
  text: >-
    For one action, the Pilot flies to a city up to three links away, and may take one passenger from his city.
    He cannot drive, take the three ordinary flights or build a research station.
  source: "The role card"

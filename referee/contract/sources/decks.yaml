# The routes of referee/web/views/decks.py, and the schemas that only they use.
paths:
  /v1/decks/parse:
    post:
      operationId: parseDeck
      tags: [analysis]
      summary: Parse a typed or pasted infection deck
      description: >-
        Converts a list, a spreadsheet's cells or JSON into the `cards` of `/v1/tracker`. Anything that is ambiguous
        is reported in `problems`, with the status 200. Lines and columns are counted from 0. A line ends at CR LF,
        CR, LF, VT, FF, NEL, U+2028 or U+2029.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ParseDeckRequest'}
            examples:
              list:
                summary: A typed list
                value: {text: "3x New York\nCairo, 2\nLagos"}
              table:
                summary: A table whose headings are not recognized
                value: {text: "Where;Left\nLagos;3\nCairo;2", name_column: 0, count_column: 1, skip_lines: [0]}
      responses:
        '200':
          description: The deck, which is complete only if `problems` is empty.
          content: {application/json: {schema: {$ref: '#/components/schemas/ParsedDeck'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
components:
  schemas:
    ParseDeckRequest:
      description: A deck list, and the choices that resolve its ambiguities.
      type: object
      additionalProperties: false
      required: [text]
      properties:
        text:
          type: string
          maxLength: 32000
          description: The list. More than 1,000 lines, or more than 50 columns, are a problem.
        name_column:
          type: integer
          minimum: 0
          maximum: 49
          description: >-
            The column of the names, which is otherwise inferred. If it is given without `count_column`, a column
            is used for the counts only if it certainly holds them.
        count_column:
          type: integer
          minimum: 0
          maximum: 49
          description: >-
            The column of the counts, which is otherwise inferred. If it equals `name_column`, every other column is
            ignored.
        skip_lines:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/Count'}
          description: The lines to ignore. An index past the last line has no effect.
    ParsedDeck:
      description: The result of parsing a deck list.
      type: object
      required: [cards, columns, skipped_lines, problems]
      properties:
        cards:
          type: object
          maxProperties: 200
          propertyNames: {$ref: '#/components/schemas/TrackedCard'}
          additionalProperties: {type: integer, minimum: 1, maximum: 100}
          description: The number of copies of each name. While there are `problems`, this is only a preview.
        columns:
          type: array
          items: {type: string}
          description: A table's headings, or else its first row. It is empty if `text` is not a table.
        skipped_lines:
          type: array
          items: {$ref: '#/components/schemas/Count'}
          description: The lines of `skip_lines`, and those that are titles, headings, totals or comments, in order.
        problems:
          type: array
          items: {$ref: '#/components/schemas/DeckProblem'}
          description: The ambiguous and invalid lines, in order.
    DeckProblem:
      description: A line that is ambiguous or invalid.
      type: object
      required: [line, detail]
      properties:
        line: {$ref: '#/components/schemas/Count'}
        detail: {type: string, description: A translated explanation that says how to resolve the problem.}

# The weights of the reranker's and the confidence model's signals. Written by
# python -m tests.benchmarks.search_calibration
reranker:
  score: 14.814
  relative_score: 7.524
  log_question_count: -0.483
  is_unnamed_expansion: -1.071
  is_general_ruling: -0.724
  word_coverage: 4.464
  concept_log_likelihood: 0.244
  missing_concepts: -0.681
  missing_names: -0.863
confidence:
  intercept: -1.617
  softmax_probability: 5.047
  score: 1.159
  word_coverage: 1.228
  concept_log_likelihood: 0.404
  unknown_words: -0.682
  unknown_word_share: -4.947
  log_term_count: 0.164
  uncovered_cue: -2.373
  product_hint: -1.341
  uncovered_topic_share: -3.988

# Shaaban, Mohamed and Medhat (2022): BERT, dropout, dense, CRF, with a tag on every sub-word.
encoder:
  name: asafaya/bert-base-arabic
  raw_spelling: true
  subword_tags: true
  freeze_embeddings: false
  context_width: 0
  dropout: 0.1
batch_size: 16
head_weight: 0 # emotion and cue are read off the tagger without changing it
schedule: {epochs: 3, rate: 0.001, encoder_rate: 0.00005}

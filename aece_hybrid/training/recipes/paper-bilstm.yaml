# Shaaban, Mohamed and Medhat (2022): word vectors, BiLSTM, local self-attention, dense, CRF.
bilstm:
  n_grams: 0
  word_width: 300
  input_width: 0
  width: 100
  layers: 1
  attention_width: 6
  dropout: 0
  recurrent_dropout: 0.01
batch_size: 16
head_weight: 0 # emotion and cue are read off the tagger without changing it
schedule: {epochs: 23, rate: 0.001, decay: false, weight_decay: 0, max_gradient_norm: 0, patience: 5}

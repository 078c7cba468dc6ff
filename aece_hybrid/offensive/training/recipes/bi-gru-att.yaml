# BI_GRU_ATT of Orabe et al. 2020: word vectors, a BiGRU, attention pooling, dense, one unit.
architecture: bi-gru-att
width: 64
dropout: 0.5
hidden_words: 0.1
batch_size: 64
extra_weight: 0.5
vectors:
  method: skip-gram
  width: 100
schedule:
  epochs: 10
  patience: 2
  rate: 0.001
  decay: false
  weight_decay: 0
  max_gradient_norm: 0

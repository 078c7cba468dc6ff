# With --init and --teacher: one pass over the teacher's labels and the corpus, then the corpus.
rules: {}
hidden_words: 0.04
batch_words: 600
unlabelled_epochs: 1
schedule: {epochs: 2, rate: 0.0015, encoder_rate: 0.00007, patience: 0}

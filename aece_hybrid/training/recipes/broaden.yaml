# With --init: one epoch with much noise. That stands in for a new domain, where people type
# carelessly and the rules know fewer of the words.
base: fine-tune
rules: {absent: 0.25, dropped: 0.15}
hidden_words: 0.03
misspelt_words: 0.05
unpunctuated: 0.3
batch_words: 1400
schedule: {epochs: 1, rate: 0.001, encoder_rate: 0.00007, patience: 0}

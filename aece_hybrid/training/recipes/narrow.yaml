# With --init and --teacher: remove a third of the encoder's feed-forward units, and train again.
# The noise stands in for a new domain, where the rules know fewer of the words.
base: fine-tune
inner_width: 2048
rules: {absent: 0.25, dropped: 0.15}
hidden_words: 0.03
misspelt_words: 0.05
unpunctuated: 0.3
batch_words: 3000
schedule: {epochs: 8, rate: 0.001, encoder_rate: 0.0001, patience: 0}

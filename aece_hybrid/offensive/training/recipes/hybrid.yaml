# The bundled model: character n-grams and the lexicon, in a linear classifier.
architecture: hybrid
error_cost: 0.5
extra_weight: 0.15
civil_weight: 0.5

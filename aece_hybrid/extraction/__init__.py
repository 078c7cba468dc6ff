"""From texts to causes: batching, windows, exported models and decoding."""

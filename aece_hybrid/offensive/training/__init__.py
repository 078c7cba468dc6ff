"""Training offensive-language models. It needs the `train` extra."""

"""Torch modules. Only training imports them."""

"""Recipes, the training loop, distillation and export."""

"""Averaging a model's weights with those it was fine-tuned from (Wortsman et al. 2022).

The mean keeps much of what fine-tuning taught, and undoes what it cost on the earlier domains.
"""

from pathlib import Path

import torch

from aece_hybrid.extraction.info import Transitions
from aece_hybrid.extraction.model import read_model
from aece_hybrid.training.building import reopened_learner
from aece_hybrid.training.material import Material
from aece_hybrid.training.recipe import Recipe
from aece_hybrid.training.trainer import save_learner


def averaged(before: Path, after: Path, material: Material, folder: Path) -> Path:
    if not folder.exists():
        info, files = read_model(after)
        learner = reopened_learner(info, files, Recipe(), [])
        earlier = reopened_learner(*read_model(before), Recipe(), []).network.state_dict()
        with torch.no_grad():
            for name, weight in learner.network.named_parameters():
                weight.lerp_(earlier[name], 0.5)
        info.transitions = Transitions(**learner.transitions())
        info.data |= {"averaged_with": before.name}
        save_learner(learner, info, material, folder)
    return folder

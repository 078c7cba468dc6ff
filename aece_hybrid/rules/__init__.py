"""The rule engine: YAML rules in, candidate causes out."""

from aece_hybrid.rules.match import Analysis, Match, Role
from aece_hybrid.rules.problems import Problem
from aece_hybrid.rules.ruleset import RuleSet

__all__ = ["Analysis", "Match", "Problem", "Role", "RuleSet"]

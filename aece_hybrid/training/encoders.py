"""All the Hugging Face glue: loading an encoder and fitting its vocabulary to our spelling."""

import json
import math
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Any

import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers
from torch import nn

from aece_hybrid.errors import AeceError
from aece_hybrid.extraction.info import SpecialPieces
from aece_hybrid.text.spelling import fold_letters

_WORD_START = "▁"
_MAX_PIECES = 48_000


def load_pretrained(name: str, *, masked_lm: bool = False) -> tuple[Any, Any]:
    """A model and its tokenizer, from the Hugging Face hub or a folder."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    kind = transformers.AutoModelForMaskedLM if masked_lm else transformers.AutoModel
    try:
        model = kind.from_pretrained(
            name,
            trust_remote_code=False,
            attn_implementation="eager",  # on a CPU, faster than the fused kernel at these lengths
            dtype=torch.float32,
        )
        # Words are tokenised one at a time, and each stands after a space.
        tokenizer = transformers.AutoTokenizer.from_pretrained(
            name, trust_remote_code=False, add_prefix_space=True
        )
    except (OSError, ValueError) as error:
        reason = str(error).strip().splitlines()[0]
        raise AeceError(
            f'cannot load the encoder "{name}": {reason} Name another with --encoder.'
        ) from None
    return model, tokenizer


def load_encoder(name: str, n_layers: int = 0) -> tuple[Any, Any]:
    """An encoder cut to its first `n_layers` layers, if it has more, and its tokenizer."""
    encoder, tokenizer = load_pretrained(name)
    if tokenizer.sep_token_id is None or encoder.config.is_encoder_decoder:
        raise AeceError(f'"{name}" is not a BERT-like text encoder')
    depth = encoder.config.num_hidden_layers
    if 0 < n_layers < depth:
        for part in encoder.modules():
            if isinstance(part, nn.ModuleList) and len(part) == depth:
                del part[n_layers:]
        encoder.config.num_hidden_layers = n_layers
    return _without_pooler(encoder), tokenizer


def describe_encoder(encoder: Any) -> dict[str, Any]:
    """What `blank_encoder` needs to make the same layers again."""
    return json.loads(encoder.config.to_json_string())


def blank_encoder(description: dict[str, Any]) -> Any:
    config = transformers.AutoConfig.for_model(**description)
    return _without_pooler(
        transformers.AutoModel.from_config(
            config, trust_remote_code=False, attn_implementation="eager"
        )
    )


def _without_pooler(encoder: Any) -> Any:
    if hasattr(encoder, "pooler"):
        encoder.pooler = None
    return encoder


def special_pieces(tokenizer: Any) -> SpecialPieces:
    opening, closing = tokenizer.cls_token_id, tokenizer.sep_token_id
    return SpecialPieces(
        opening=[] if opening is None else [opening],
        closing=[closing],
        line_break=closing,
        unknown=closing if tokenizer.unk_token_id is None else tokenizer.unk_token_id,
    )


def fold_vocabulary(model: nn.Module, tokenizer: Any, forms: Iterable[str]) -> Any:
    """Respell a SentencePiece vocabulary as `normalise` would, and cut it to the text's script.

    Otherwise الخدمه would miss the piece that was learnt for الخدمة. Pieces that become equal
    share the frequency-weighted mean of their vectors. The model is changed in place, and the
    new tokenizer returned. Other kinds of vocabulary are left as they are.
    """
    stored = json.loads(tokenizer.backend_tokenizer.to_str())["model"]
    if stored["type"] != "Unigram" or len(stored["vocab"]) <= _MAX_PIECES:
        return tokenizer
    counts = Counter(forms)
    alphabet = _main_alphabet(counts)
    uses: Counter[int] = Counter()
    for form, count in counts.items():
        for piece_id in tokenizer.backend_tokenizer.encode(form, add_special_tokens=False).ids:
            uses[piece_id] += count

    special_ids = sorted(tokenizer.all_special_ids)
    sources: dict[str, list[tuple[int, float]]] = {}
    for piece_id, (piece, log_frequency) in enumerate(stored["vocab"]):
        letters = fold_letters(piece.removeprefix(_WORD_START))
        if piece_id in special_ids or not (letters or piece == _WORD_START):
            continue
        # Persian pieces would fold onto Arabic ones and blur them.
        is_native = set(letters) <= alphabet and not set(piece) & set("یکےېۀہھ")
        is_sign = len(letters) == 1 and (letters.isascii() or unicodedata.category(letters) == "So")
        if is_native or is_sign or uses[piece_id] > 2:
            spellings = {_WORD_START * piece.startswith(_WORD_START) + letters}
            if letters and not letters.isalnum():
                # We make every sign a token, so it should not cost a second piece for the space.
                spellings.add(_WORD_START + letters)
            for spelling in sorted(spellings):
                sources.setdefault(spelling, []).append((piece_id, math.exp(log_frequency)))

    def usefulness(piece: str) -> tuple[bool, float]:
        is_used = any(uses[piece_id] for piece_id, _ in sources[piece])
        return is_used or len(piece) <= 2, sum(frequency for _, frequency in sources[piece])

    kept = sorted(sources, key=usefulness, reverse=True)[: _MAX_PIECES - len(special_ids)]
    vocabulary = [(stored["vocab"][piece_id][0], 0.0) for piece_id in special_ids]
    vocabulary += [(piece, math.log(usefulness(piece)[1])) for piece in kept]
    _merge_rows(model, [[(i, 1.0)] for i in special_ids] + [sources[piece] for piece in kept])

    backend = Tokenizer(models.Unigram(vocabulary, unk_id=special_ids.index(stored["unk_id"])))
    backend.pre_tokenizer = pre_tokenizers.Metaspace(_WORD_START)
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=backend, **tokenizer.special_tokens_map
    )


def _main_alphabet(forms: Counter[str]) -> set[str]:
    letters: Counter[str] = Counter()
    for form, count in forms.items():
        for letter in filter(str.isalpha, form):
            letters[letter] += count
    scripts = {letter: unicodedata.name(letter, "?").split()[0] for letter in letters}
    main_script = scripts[letters.most_common(1)[0][0]]
    return {
        letter
        for letter, count in letters.items()
        if scripts[letter] == main_script and count > letters.total() / 10_000
    }


@torch.no_grad()
def _merge_rows(model: Any, rows: list[list[tuple[int, float]]]) -> None:
    """Make each new row of the embeddings a weighted mean of old ones."""
    old_ids = torch.tensor([piece_id for row in rows for piece_id, _ in row])
    new_ids = torch.tensor([new_id for new_id, row in enumerate(rows) for _ in row])
    shares = torch.tensor([w / sum(w for _, w in row) for row in rows for _, w in row])

    def merged(table: torch.Tensor) -> torch.Tensor:
        total = table.new_zeros(len(rows), table.shape[1])
        return total.index_add(0, new_ids, table[old_ids] * shares[:, None])

    vectors = merged(model.get_input_embeddings().weight)
    output = model.get_output_embeddings()
    bias = None if output is None else merged(output.bias[:, None])[:, 0]
    model.resize_token_embeddings(len(rows))
    model.get_input_embeddings().weight.copy_(vectors)
    if bias is not None:
        model.get_output_embeddings().bias.copy_(bias)

import pytest
import torch
import transformers

from aece_hybrid.training import encoders


def test_folding_keeps_the_vector_of_a_respelt_word(monkeypatch):
    monkeypatch.setattr(encoders, "_MAX_PIECES", 9)
    special = [(piece, 0.0) for piece in ("<s>", "<pad>", "</s>", "<unk>", "<mask>")]
    pieces = [("▁خدمة", -1.0), ("▁خدمه", -1.0), ("▁دم", -2.0), ("▁хорошо", -1.0), ("▁中国", -1.0)]
    tokenizer = transformers.XLMRobertaTokenizer(special + pieces)
    config = transformers.XLMRobertaConfig(
        vocab_size=10, hidden_size=4, num_hidden_layers=1, num_attention_heads=1
    )
    model = transformers.XLMRobertaModel(config)
    before = model.get_input_embeddings().weight.detach().clone()

    folded = encoders.fold_vocabulary(model, tokenizer, ["خدمه"])

    assert len(folded) == 7
    [piece] = folded("خدمه", add_special_tokens=False).input_ids
    after = model.get_input_embeddings().weight.detach()
    assert after[piece].tolist() == pytest.approx(torch.mean(before[5:7], 0).tolist(), abs=1e-6)

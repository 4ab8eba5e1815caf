"""Whisper's published weights as CTranslate2 runs them. Its own converter needs PyTorch."""

from __future__ import annotations

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from gmkit.devices.voice.speech.models import PUBLISHED_WEIGHTS, WEIGHTS
from gmkit.devices.voice.speech.whisper import Whisper
from gmkit.devices.worker import Parent

_SECONDS_A_STAMP = 0.02


def prepare(parent: Parent, source: Path, target: Path) -> None:
    """A worker's job. A model counts as ready only if it loads."""
    target.mkdir()
    # Without its own tokenizer, faster-whisper would go to the network for one at each start.
    shutil.copy(source / "tokenizer.json", target)
    for features in source.glob("preprocessor_config.json"):
        shutil.copy(features, target)
    if (source / WEIGHTS).is_file():
        for file in (source / WEIGHTS, source / "config.json", *source.glob("vocabulary.*")):
            shutil.copy(file, target)
    else:
        _convert(source, target)
    Whisper(target)


def _convert(source: Path, target: Path) -> None:
    shape = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    _Weights(source / PUBLISHED_WEIGHTS).fill(spec)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    numbers = Tokenizer.from_file(str(source / "tokenizer.json")).get_vocab()
    stamps = (f"<|{n * _SECONDS_A_STAMP:.2f}|>" for n in range(shape["vocab_size"] - len(numbers)))
    spec.register_vocabulary([*sorted(numbers, key=numbers.__getitem__), *stamps])
    spec.validate()
    spec.optimize("int8")
    spec.save(str(target))


class _Weights:
    def __init__(self, file: Path) -> None:
        self._arrays = {name.removeprefix("model."): it for name, it in load_file(file).items()}

    def fill(self, spec: Any) -> None:
        self._linear(spec.encoder.conv1, "encoder.conv1")
        self._linear(spec.encoder.conv2, "encoder.conv2")
        spec.decoder.embeddings.weight = self._take("decoder.embed_tokens.weight")
        spec.decoder.projection.weight = spec.decoder.embeddings.weight.copy()
        for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
            stack.position_encodings.encodings = self._take(f"{side}.embed_positions.weight")
            self._norm(stack.layer_norm, f"{side}.layer_norm")
            for number, layer in enumerate(stack.layer):
                name = f"{side}.layers.{number}"
                self._attention(layer.self_attention, f"{name}.self_attn", "q k v", "out")
                if side == "decoder":
                    self._attention(layer.attention, f"{name}.encoder_attn", "q", "k v", "out")
                self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
                self._linear(layer.ffn.linear_0, f"{name}.fc1")
                self._linear(layer.ffn.linear_1, f"{name}.fc2")

    def _attention(self, spec: Any, name: str, *groups: str) -> None:
        """CTranslate2 stacks each group of projections into one."""
        self._norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, group in zip(spec.linear, groups, strict=True):
            self._linear(linear, *(f"{name}.{part}_proj" for part in group.split()))

    def _linear(self, spec: Any, *names: str) -> None:
        weights = [self._take(f"{name}.weight") for name in names]
        no_bias = np.zeros(len(weights[0]), np.float32)  # A key's projection has none.
        spec.weight = np.concatenate(weights)
        spec.bias = np.concatenate([self._arrays.get(f"{name}.bias", no_bias) for name in names])

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self._take(f"{name}.weight"), self._take(f"{name}.bias")

    def _take(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._arrays.pop(name), np.float32)

"""Downloads a BERT sentence embedder with a Unigram tokenizer, and writes it as a Q8_0 GGUF.

Usage: convert-embedder.py REPOSITORY OUTPUT
"""

import base64
import json
import os
import shutil
import sys
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import snapshot_download

BERT = gguf.MODEL_ARCH.BERT
Q8 = gguf.GGMLQuantizationType.Q8_0


def tensors(path):
    """Yields the float32 tensors of a safetensors file."""
    data = np.memmap(path, mode="r")
    start = 8 + int.from_bytes(data[:8], "little")
    for name, entry in json.loads(bytes(data[8:start])).items():
        if entry.get("dtype") == "F32":
            first, last = entry["data_offsets"]
            yield name, np.array(data[start + first : start + last]).view(np.float32).reshape(entry["shape"])


def add_shape(writer, config):
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_layer_norm_eps(config["layer_norm_eps"])
    writer.add_token_type_count(config["type_vocab_size"])
    writer.add_causal_attention(False)
    writer.add_pooling_type(gguf.PoolingType.MEAN)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)


def add_vocabulary(writer, tokenizer):
    tokens, scores = zip(*tokenizer["model"]["vocab"])
    types = {token["content"]: gguf.TokenType.CONTROL for token in tokenizer["added_tokens"]}
    types["<unk>"] = gguf.TokenType.UNKNOWN
    # llama.cpp's name for Unigram.
    writer.add_tokenizer_model("t5")
    writer.add_token_list(tokens)
    writer.add_token_scores(scores)
    writer.add_token_types([types.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_precompiled_charsmap(base64.b64decode(tokenizer["normalizer"]["precompiled_charsmap"]))
    writer.add_add_space_prefix(True)
    writer.add_remove_extra_whitespaces(True)
    writer.add_bos_token_id(tokens.index("<s>"))
    writer.add_eos_token_id(tokens.index("</s>"))
    writer.add_pad_token_id(tokens.index("<pad>"))
    writer.add_unk_token_id(tokens.index("<unk>"))
    writer.add_add_bos_token(True)
    writer.add_add_eos_token(True)


def add_weights(writer, path, layers, vocabulary_size):
    names = gguf.get_tensor_name_map(BERT, layers)
    for name, weights in tensors(path):
        if name.startswith("pooler."):
            continue
        if "word_embeddings" in name:
            weights = weights[:vocabulary_size]
        target = names.get_name(name, try_suffixes=(".weight", ".bias"))
        if weights.ndim == 1 or "position" in name or "token_type" in name:
            writer.add_tensor(target, weights)
        else:
            writer.add_tensor(target, gguf.quants.quantize(weights, Q8), raw_dtype=Q8)


def main(repository, output):
    name = repository.split("/")[-1]
    files = ["config.json", "model.safetensors", "tokenizer.json"]
    folder = Path(snapshot_download(repository, allow_patterns=files, local_dir=Path(output).parent / name))
    config = json.loads((folder / "config.json").read_text("utf-8"))
    tokenizer = json.loads((folder / "tokenizer.json").read_text("utf-8"))
    partial = output + ".partial"
    writer = gguf.GGUFWriter(partial, gguf.MODEL_ARCH_NAMES[BERT])
    writer.add_name(name)
    add_shape(writer, config)
    add_vocabulary(writer, tokenizer)
    add_weights(writer, folder / "model.safetensors", config["num_hidden_layers"], len(tokenizer["model"]["vocab"]))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    os.replace(partial, output)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main(*sys.argv[1:])

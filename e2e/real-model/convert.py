"""Downloads SmolLM2 or SmolLM3, and writes it as a Q8_0 GGUF.

Usage: convert.py REPOSITORY OUTPUT

llama.cpp's own converter needs PyTorch and is not in its binary packages.
"""

import json
import os
import shutil
import sys
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import snapshot_download

# By the model's type: its architecture, and llama.cpp's name for the way it splits text before tokenizing.
KINDS = {"llama": (gguf.MODEL_ARCH.LLAMA, "smollm"), "smollm3": (gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe")}


def tensors(path):
    """Yields each tensor of a bfloat16 safetensors file as float32. NumPy has no bfloat16 of its own."""
    data = np.memmap(path, mode="r")
    start = 8 + int.from_bytes(data[:8], "little")
    header = json.loads(bytes(data[8:start]))
    header.pop("__metadata__", None)
    for name, entry in header.items():
        assert entry["dtype"] == "BF16", f"{name} is {entry['dtype']}, not BF16"
        first, last = entry["data_offsets"]
        high_halves = np.array(data[start + first : start + last]).view(np.uint16)
        yield name, (high_halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


def interleave(weights, heads):
    """Transformers rotates the two halves of a head; llama.cpp rotates neighbouring pairs."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def add_shape(writer, config):
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)


def add_vocabulary(writer, folder, splitter):
    tokenizer = json.loads((folder / "tokenizer.json").read_text("utf-8"))
    added = tokenizer["added_tokens"]
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    tokens = sorted(vocabulary, key=vocabulary.get)
    types = {t["content"]: gguf.TokenType.CONTROL if t["special"] else gguf.TokenType.USER_DEFINED for t in added}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(splitter)
    writer.add_token_list(tokens)
    writer.add_token_types([types.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def add_weights(writer, folder, config, architecture):
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    q8 = gguf.GGMLQuantizationType.Q8_0
    for name, weights in (tensor for path in sorted(folder.glob("*.safetensors")) for tensor in tensors(path)):
        if name.endswith("q_proj.weight"):
            weights = interleave(weights, config["num_attention_heads"])
        if name.endswith("k_proj.weight"):
            weights = interleave(weights, config["num_key_value_heads"])
        target = names.get_name(name, try_suffixes=(".weight",))
        if weights.ndim == 1:
            writer.add_tensor(target, weights)
        else:
            writer.add_tensor(target, gguf.quants.quantize(weights, q8), raw_dtype=q8)


def main(repository, output):
    name = repository.split("/")[-1]
    files = ["config.json", "model*.safetensors", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja"]
    folder = Path(snapshot_download(repository, allow_patterns=files, local_dir=Path(output).parent / name))
    config = json.loads((folder / "config.json").read_text("utf-8"))
    architecture, splitter = KINDS[config["model_type"]]
    partial = output + ".partial"
    writer = gguf.GGUFWriter(partial, gguf.MODEL_ARCH_NAMES[architecture])
    writer.add_name(name)
    add_shape(writer, config)
    add_vocabulary(writer, folder, splitter)
    add_weights(writer, folder, config, architecture)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    os.replace(partial, output)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main(*sys.argv[1:])

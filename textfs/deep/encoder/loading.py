"""Finding a BERT model's files, on the hub or in a folder, and reading them into an `Encoder`."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from itertools import compress
from os import PathLike
from pathlib import Path
from typing import Any

from textfs.checks import Array
from textfs.deep.encoder.block import Block, LayerNorm
from textfs.deep.encoder.model import Encoder
from textfs.deep.layers import Dense, Embedding
from textfs.errors import DownloadError, InputError
from textfs.language import _

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
#: A fixed commit keeps the lesson's numbers true, and lets the cache answer with no network.
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
FILES = CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"

_INSTALL = "%pip install huggingface_hub tokenizers safetensors"
_USE_MIRROR = "%env HF_ENDPOINT=address"
_SUPPORTED = {"model_type": "bert", "hidden_act": "gelu", "position_embedding_type": "absolute"}


@contextmanager
def _explained_in_notebooks() -> Iterator[None]:
    """Have IPython show a failure's message, with no traceback, and how to undo Run All."""
    try:
        yield
    except (ImportError, DownloadError, InputError) as error:
        way_back = _(
            "Has Run All erased the saved pictures below? To bring them back, before you save,\n"
            "choose File → Revert Notebook to Checkpoint. That undoes your recent edits too.\n"
            "If you have already saved, the end of lesson 00 says how to get a fresh copy."
        )
        lines = [f"{type(error).__name__}: {error}", "", way_back]
        vars(error)["_render_traceback_"] = partial(list, lines)
        raise


@_explained_in_notebooks()
def load_encoder(folder: str | PathLike[str] | None = None) -> Encoder:
    """The course's encoder, downloaded once (480 MB) and cached, or the one in `folder`.

    HF_ENDPOINT names a mirror of the Hugging Face hub, and HF_HOME moves the cache.
    """
    files = None if folder is None else _in_folder(Path(folder).expanduser())
    hub, tokenizers, safetensors = map(
        _import_extra, ("huggingface_hub", "tokenizers", "safetensors.numpy")
    )
    files = files or {name: _download(hub, name) for name in FILES}
    config = _read(files[CONFIG], lambda path: dict(json.loads(Path(path).read_bytes())))
    _check_architecture(config)
    tokenizer = _read(files[TOKENIZER], tokenizers.Tokenizer.from_file)
    if hasattr(tokenizer, "compile"):  # from version 1.0 on
        tokenizer = tokenizer.compile()
    try:
        return assemble(config, _read(files[WEIGHTS], safetensors.load_file), tokenizer)
    except KeyError as error:
        raise InputError(
            _(
                "The model in {0} lacks {1}. {2} and {3} must come from one BERT encoder, "
                "such as {4}."
            ).format(files[WEIGHTS].parent, error, CONFIG, WEIGHTS, MODEL)
        ) from error


def assemble(config: Mapping[str, Any], weights: Mapping[str, Array], tokenizer: Any) -> Encoder:
    """Put the arrays, named as in the `transformers` library's BertModel, into our layers."""

    def dense(name: str) -> Dense:
        return Dense(weights[f"{name}.weight"].T, weights[f"{name}.bias"])

    def norm(name: str) -> LayerNorm:
        gamma, beta = (weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return LayerNorm(gamma, beta, config["layer_norm_eps"])

    def block(name: str) -> Block:
        return Block(
            n_heads=config["num_attention_heads"],
            query=dense(f"{name}.attention.self.query"),
            key=dense(f"{name}.attention.self.key"),
            value=dense(f"{name}.attention.self.value"),
            merge=dense(f"{name}.attention.output.dense"),
            first_norm=norm(f"{name}.attention.output"),
            widen=dense(f"{name}.intermediate.dense"),
            narrow=dense(f"{name}.output.dense"),
            second_norm=norm(f"{name}.output"),
        )

    def token_ids(text: str) -> list[int]:
        encoding = tokenizer.encode(text)
        ids = list(compress(encoding.ids, encoding.attention_mask))
        return ids[:-1][: len(positions) - 1] + ids[-1:]  # a cut text keeps its end mark

    words, positions, parts = (
        weights[f"embeddings.{kind}_embeddings.weight"]
        for kind in ("word", "position", "token_type")
    )
    return Encoder(
        token_ids=token_ids,
        token_name=tokenizer.id_to_token,
        embedding=Embedding(words),
        # BERT marks which text of a pair each token is in. Ours are always in the first.
        positions=positions + parts[0],
        norm=norm("embeddings"),
        blocks=[block(f"encoder.layer.{i}") for i in range(config["num_hidden_layers"])],
    )


def _import_extra(name: str) -> Any:
    try:
        return import_module(name)
    except ImportError:
        raise ImportError(
            _(
                "The pretrained encoder needs three more packages.\nRun this in a new cell, and "
                "then restart the kernel:\n\n    {0}\n\nIts first use then downloads 480 MB from "
                "the Hugging Face hub."
            ).format(_INSTALL)
        ) from None


def _in_folder(folder: Path) -> dict[str, Path]:
    missing = [name for name in FILES if not (folder / name).is_file()]
    if missing:
        problem = _("{0} lacks {1}.") if folder.is_dir() else _("{0} is not a folder.")
        advice = _(
            "Put {0} from {1} in one folder and name it, or call load_encoder() with no folder "
            "to download them."
        ).format(", ".join(FILES), MODEL)
        raise InputError(f"{problem.format(folder, ', '.join(missing))} {advice}")
    return {name: folder / name for name in FILES}


def _download(hub: Any, name: str) -> Path:
    # Asked first, because hf_hub_download may use the network even for a cached file.
    cached = hub.try_to_load_from_cache(MODEL, name, revision=REVISION)
    if isinstance(cached, str):
        return Path(cached)
    try:
        return Path(hub.hf_hub_download(MODEL, name, revision=REVISION))
    except Exception as error:  # the hub passes on its HTTP clients' errors, which share no base
        raise DownloadError(
            _(
                "Could not fetch {0} of {1} ({2}). Check the network, and that the disk has "
                "480 MB free. To use a mirror of the Hugging Face hub, restart the kernel and "
                "first run this, with the mirror's address:\n\n    {3}\n\nOr copy {4} from "
                'another computer into a folder, and call load_encoder("that folder").'
            ).format(name, MODEL, type(error).__name__, _USE_MIRROR, ", ".join(FILES))
        ) from error


def _read(path: Path, reader: Callable[[str], Any]) -> Any:
    try:
        return reader(str(path))
    except MemoryError:
        raise
    except Exception as error:  # tokenizers raises plain Exception
        raise InputError(
            _(
                "Could not read {0} ({1}). It may be incomplete, or a Git LFS pointer in place "
                "of the real file. Delete {2} and fetch it again."
            ).format(path, error, path.resolve())
        ) from error


def _check_architecture(config: Mapping[str, Any]) -> None:
    for setting, wanted in _SUPPORTED.items():
        if config.get(setting, wanted) != wanted:
            raise InputError(
                _(
                    "{0} has {1} = {2!r}, but only {3!r} is implemented here. Use {4}, or the "
                    "transformers library."
                ).format(CONFIG, setting, config[setting], wanted, MODEL)
            )

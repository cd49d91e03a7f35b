"""The encoder on a tiny random model. Stand-ins replace the extra, so nothing is downloaded."""

import json
import math
import re
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.special import ndtr

from textfs import DownloadError, InputError
from textfs.deep.encoder import attention_weights, gelu, load_encoder
from textfs.deep.encoder.loading import FILES, REVISION, assemble

CONFIG = {"num_hidden_layers": 2, "num_attention_heads": 3, "layer_norm_eps": 1e-3}
CHANNELS, WIDE, POSITIONS = 12, 20, 9
VOCABULARY = "^$_?abcdef"


class Letters:
    """One token a letter between ^ and $, and then padding, as some tokenisers add."""

    id_to_token = VOCABULARY.__getitem__

    def encode(self, text):
        ids = [VOCABULARY.index(letter) for letter in f"^{text}$__"]
        return SimpleNamespace(ids=ids, attention_mask=[number != 2 for number in ids])


@pytest.fixture
def weights():
    square = (CHANNELS, CHANNELS)
    in_a_block = {
        **{f"attention.self.{part}": square for part in ("query", "key", "value")},
        "attention.output.dense": square,
        "attention.output.LayerNorm": (CHANNELS,),
        "intermediate.dense": (WIDE, CHANNELS),
        "output.dense": (CHANNELS, WIDE),
        "output.LayerNorm": (CHANNELS,),
    }
    shapes = {f"encoder.layer.{i}.{k}": v for i in range(2) for k, v in in_a_block.items()}
    shapes["embeddings.LayerNorm"] = (CHANNELS,)
    for kind, rows in {"word": len(VOCABULARY), "position": POSITIONS, "token_type": 2}.items():
        shapes[f"embeddings.{kind}_embeddings"] = (rows, CHANNELS)
    rng = np.random.default_rng(0)
    return {
        f"{name}.{part}": rng.normal(0, 0.6, size).astype(np.float32)
        for name, shape in shapes.items()
        for part, size in [("weight", shape), ("bias", shape[0])]
    }


@pytest.fixture
def encoder(weights):
    return assemble(CONFIG, weights, Letters())


def token_by_token(weights, ids):
    """BERT in float64, with a loop for every sum over tokens or heads."""
    w = {name: value.astype(float) for name, value in weights.items()}

    def linear(name, x):
        return w[f"{name}.weight"] @ x + w[f"{name}.bias"]

    def norm(name, x):
        standard = (x - x.mean()) / math.sqrt(x.var() + CONFIG["layer_norm_eps"])
        return standard * w[f"{name}.LayerNorm.weight"] + w[f"{name}.LayerNorm.bias"]

    def updated(name, x, text):
        gathered = np.zeros(CHANNELS)
        for head in np.split(np.arange(CHANNELS), 3):
            query = linear(f"{name}.attention.self.query", x)[head]
            keys = [linear(f"{name}.attention.self.key", other)[head] for other in text]
            powers = [math.exp(query @ key / 2) for key in keys]
            for power, other in zip(powers, text, strict=True):
                value = linear(f"{name}.attention.self.value", other)[head]
                gathered[head] += power / sum(powers) * value
        x = norm(f"{name}.attention.output", x + linear(f"{name}.attention.output.dense", gathered))
        wide = linear(f"{name}.intermediate.dense", x)
        return norm(f"{name}.output", x + linear(f"{name}.output.dense", wide * ndtr(wide)))

    word, place, part = (
        w[f"embeddings.{kind}_embeddings.weight"] for kind in ("word", "position", "token_type")
    )
    states = [[norm("embeddings", word[t] + place[i] + part[0]) for i, t in enumerate(ids)]]
    for i in range(2):
        states.append([updated(f"encoder.layer.{i}", x, states[-1]) for x in states[-1]])
    return np.array(states)


@pytest.mark.parametrize("text", ["", "a", "fadeca"])
def test_every_layer_matches_a_plain_calculation(encoder, weights, text):
    trace = encoder.trace(text)
    assert trace.tokens == list(f"^{text}$")
    assert trace.states.dtype == np.float32
    expected = token_by_token(weights, map(VOCABULARY.index, trace.tokens))
    np.testing.assert_allclose(trace.states, expected, atol=1e-4)
    assert trace.attention.shape == (2, 3, len(text) + 2, len(text) + 2)
    np.testing.assert_allclose(trace.attention.sum(axis=-1), 1, atol=1e-6)


def test_a_text_gets_its_own_mean_whatever_shares_its_batch(encoder):
    rng = np.random.default_rng(1)
    texts = ["".join(rng.choice(list("abcdef"), n)) for n in rng.choice([0, 3, 7, 7], 200)]
    alone = np.stack([encoder.trace(text).states.mean(axis=1) for text in texts], axis=1)
    np.testing.assert_allclose(encoder.encode(iter(texts)), alone, atol=1e-5)
    np.testing.assert_allclose(encoder.encode(texts, depth=1), alone[:2], atol=1e-5)
    assert encoder.encode([]).shape == (3, 0, CHANNELS)


def test_order_enters_only_through_the_positions(encoder, weights):
    assert not np.allclose(*encoder.encode(["abc", "cab"])[-1], atol=1e-3)
    weights["embeddings.position_embeddings.weight"][:] = 0
    blind = assemble(CONFIG, weights, Letters())
    np.testing.assert_allclose(*blind.encode(["abc", "cab"])[-1], atol=1e-5)


def test_long_and_broken_texts_are_read(encoder):
    assert encoder.tokens("abcdef" * 9) == list("^abcdefa$")
    assert encoder.tokens("a\ud83d") == list("^a?$")


def test_gelu_is_exact_to_five_decimals_at_any_size():
    x = np.concatenate([np.linspace(-12, 12, 4001), [-1e4, -50, 50, 1e4]]).astype(np.float32)
    np.testing.assert_allclose(gelu(x), x * ndtr(x.astype(float)), atol=1e-5, rtol=0)


def test_huge_scores_do_not_overflow():
    Q = np.array([[1e3, 0], [0, 1e3]], np.float32)
    np.testing.assert_array_equal(attention_weights(Q, Q), np.eye(2))


@pytest.mark.parametrize(
    ("texts", "depth", "message"),
    [
        ("abc", None, r"pass \[text\]"),
        (None, None, "list of texts"),
        (["a", None], None, "not NoneType"),
        ([["a", "b"]], None, "not list"),
        (["a"], 3, "from 0 to 2"),
    ],
)
def test_bad_input_is_named(encoder, texts, depth, message):
    with pytest.raises(InputError, match=message):
        encoder.encode(texts, depth)


@pytest.fixture
def folder(tmp_path):
    for name in FILES:
        (tmp_path / name).write_text(json.dumps(CONFIG))
    return tmp_path


@pytest.fixture
def hub(monkeypatch, weights):
    def unreachable(*_arguments, **_options):
        raise ConnectionError

    modules = {
        "huggingface_hub": SimpleNamespace(
            hf_hub_download=unreachable, try_to_load_from_cache=lambda *_names, revision: None
        ),
        "tokenizers": SimpleNamespace(Tokenizer=SimpleNamespace(from_file=lambda _path: Letters())),
        "safetensors.numpy": SimpleNamespace(load_file=lambda _path: weights),
    }
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    return modules["huggingface_hub"]


def test_a_folder_needs_no_network(hub, folder, encoder):
    np.testing.assert_array_equal(load_encoder(folder).encode(["bad"]), encoder.encode(["bad"]))


def test_downloads_ask_for_one_fixed_commit(hub, folder):
    asked = []
    hub.hf_hub_download = lambda _model, name, revision: asked.append(revision) or folder / name
    assert repr(load_encoder()) == "<Encoder: 2 blocks, 12 channels, 10 tokens>"
    assert asked == [REVISION] * 3


def test_cached_files_need_no_network(hub, folder):
    hub.try_to_load_from_cache = lambda _model, name, revision: str(folder / name)
    assert len(load_encoder().blocks) == 2


def test_no_network_suggests_a_mirror_and_a_folder(hub):
    with pytest.raises(DownloadError, match=r"(?s)HF_ENDPOINT=.*load_encoder\("):
        load_encoder()


@pytest.mark.parametrize("missing", ["huggingface_hub", "tokenizers", "safetensors.numpy"])
def test_no_extra_says_how_to_get_it_and_its_size(hub, monkeypatch, missing):
    monkeypatch.setitem(sys.modules, missing, None)
    with pytest.raises(ImportError, match=r"(?s)%pip install.*480 MB"):
        load_encoder()


def test_the_advice_installs_just_the_extra(hub, monkeypatch):
    monkeypatch.setitem(sys.modules, "tokenizers", None)
    with pytest.raises(ImportError) as caught:
        load_encoder()
    command = re.search(r"%pip install (.*)", str(caught.value))
    root = Path(__file__).parents[2]
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extra = {
        re.match(r"[\w-]+", line)[0] for line in project["optional-dependencies"]["pretrained"]
    }
    assert set(command[1].replace("_", "-").split()) == extra
    for page in [*root.glob("lessons/**/14_*.md"), root / "docs" / "pretrained.md"]:
        assert command[0] in page.read_text(encoding="utf-8")


@pytest.mark.parametrize("failure", [ImportError, DownloadError, InputError])
def test_a_notebook_shows_the_message_and_the_way_back(hub, monkeypatch, tmp_path, failure):
    if failure is ImportError:
        monkeypatch.setitem(sys.modules, "tokenizers", None)
    with pytest.raises(failure) as caught:
        load_encoder(tmp_path if failure is InputError else None)
    message, _gap, way_back = caught.value._render_traceback_()
    assert message == f"{failure.__name__}: {caught.value}"
    assert "File → Revert Notebook to Checkpoint" in way_back
    assert "Checkpoint" not in str(caught.value)  # a script has no pictures to lose


@pytest.mark.parametrize("name", FILES)
def test_a_missing_file_is_named(folder, name):
    (folder / name).unlink()
    with pytest.raises(InputError, match=f"lacks {name}. Put"):
        load_encoder(str(folder))


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match="nowhere is not a folder"):
        load_encoder(tmp_path / "nowhere")


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("{", "Could not read .*config.json"),
        ("[1]", "Could not read .*config.json"),
        (json.dumps(CONFIG | {"model_type": "roberta"}), "model_type = 'roberta'"),
        (json.dumps(CONFIG | {"hidden_act": "relu"}), "hidden_act = 'relu'"),
        (json.dumps(CONFIG | {"num_hidden_layers": 3}), "lacks 'encoder.layer.2"),
    ],
)
def test_a_damaged_or_different_model_is_refused(hub, folder, config, message):
    (folder / "config.json").write_text(config)
    with pytest.raises(InputError, match=message):
        load_encoder(folder)

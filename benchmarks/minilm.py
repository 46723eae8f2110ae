"""all-MiniLM-L6-v2 through onnxruntime, as sentence-transformers would run it."""

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
BATCH = 32


class MiniLM:
    """On one thread, like the model that it is compared with."""

    def __init__(self) -> None:
        tokenizer = Tokenizer.from_file(hf_hub_download(REPOSITORY, "tokenizer.json"))
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        weights = hf_hub_download(REPOSITORY, "onnx/model.onnx")
        self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])

    def score(self, pairs: list[tuple[str, str]]) -> np.ndarray:
        """Each distinct sentence is embedded once, among others of its length."""
        tokens = {text: self._tokenizer.encode(text).ids for pair in pairs for text in pair}
        texts, vectors = sorted(tokens, key=lambda text: len(tokens[text])), {}
        for first in range(0, len(texts), BATCH):
            batch = texts[first : first + BATCH]
            vectors.update(zip(batch, self._embed([tokens[text] for text in batch]), strict=True))
        return np.array([vectors[one] @ vectors[other] for one, other in pairs], np.float64)

    def _embed(self, batch: list[list[int]]) -> np.ndarray:
        ids = np.array([row + [0] * (len(batch[-1]) - len(row)) for row in batch], np.int64)
        mask = (ids > 0).astype(np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        sums = (self._session.run(None, inputs)[0] * mask[:, :, None]).sum(axis=1)
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)

"""Serve a real sentence-embedding model on loopback, in the shape of OpenAI's API.

Usage: embed.py MODEL PORT, where MODEL is a Hugging Face repository with an ONNX copy.
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

import onnxruntime  # type: ignore[import-not-found]
from huggingface_hub import hf_hub_download  # type: ignore[import-not-found]
from tokenizers import Tokenizer  # type: ignore[import-not-found]

MODEL, PORT = sys.argv[1], int(sys.argv[2])
tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
tokenizer.no_padding()
tokenizer.enable_truncation(256)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)


def embed(text: str) -> list[float]:
    """Return the mean of the text's token vectors."""
    tokens = tokenizer.encode(text)
    inputs = {
        "input_ids": [tokens.ids],
        "attention_mask": [tokens.attention_mask],
        "token_type_ids": [tokens.type_ids],
    }
    return [float(x) for x in model.run(None, inputs)[0][0].mean(axis=0)]


class Handler(BaseHTTPRequestHandler):
    """Answers POST /v1/embeddings."""

    def do_POST(self) -> None:
        """Embed each text of the request."""
        texts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["input"]
        data = [{"index": i, "embedding": embed(text)} for i, text in enumerate(texts)]
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"model": MODEL, "data": data}).encode())


HTTPServer(("127.0.0.1", PORT), Handler).serve_forever()

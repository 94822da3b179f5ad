"""Serves a small Hugging Face chat model on loopback, with as much of OpenAI's API as `bench llm` uses.

The samples of a query share their prompt, so its attention cache is kept. That makes an audit affordable on one core.
"""

import argparse
import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache


class ChatModel:
    def __init__(self, name: str) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
        self.model.requires_grad_(False)
        self.prompt: list[int] = []

    def next_logits(self, tokens: list[int]) -> torch.Tensor:
        return self.model(torch.tensor([tokens]), cache=self.cache, logits_to_keep=1).logits[0, -1].float()

    def reply(self, request: dict[str, Any]) -> dict[str, Any]:
        prompt = self.tokenizer.apply_chat_template(request["messages"], add_generation_prompt=True, return_dict=False)
        if prompt != self.prompt:
            self.prompt, self.cache = prompt, DynamicCache()
            self.first_logits = self.next_logits(prompt)
        if self.cache.get_seq_length() != len(prompt):
            raise SystemExit("error: the model ignored its attention cache. Install transformers 5.27 or later")
        generator = torch.Generator().manual_seed(request["seed"])
        logits = self.first_logits
        tokens: list[int] = []
        while len(tokens) < request["max_tokens"]:
            chances = torch.softmax(logits / max(request["temperature"], 1e-6), 0)
            token = int(torch.multinomial(chances, 1, generator=generator))
            if token == self.tokenizer.eos_token_id:
                break
            tokens.append(token)
            logits = self.next_logits([token])
        if tokens:
            self.cache.crop(-len(tokens))
        message = {"role": "assistant", "content": self.tokenizer.decode(tokens)}
        return {"message": message, "finish_reason": "length" if len(tokens) == request["max_tokens"] else "stop"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a name on the Hugging Face hub, or a folder")
    parser.add_argument("--port", type=int, default=8080)
    arguments = parser.parse_args()
    model = ChatModel(arguments.model)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            choice = model.reply(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [choice]}).encode())

    with HTTPServer(("127.0.0.1", arguments.port), Handler) as server:
        print(f"serving on http://127.0.0.1:{server.server_port}/v1", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()

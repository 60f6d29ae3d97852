"""A loopback server for other people's clients. It answers in whichever way a request asks for its record."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

CUT_OFF = '{"number": "TW-'


class ScriptedApi(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.requests, self.replies = f"http://127.0.0.1:{self.server_port}", [], []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def next_reply(self, request):
        self.requests.append(request)
        reply = self.replies.pop(0)
        return reply if isinstance(reply, str) else json.dumps(reply)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        answer = {"/v1/messages": self.message, "/v1/chat/completions": self.completion}.get(self.path.split("?")[0])
        if not answer:
            return self.send_error(404)
        kind, body = answer(request)
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body.encode())

    def completion(self, request):
        text = self.server.next_reply(request)
        message, reason = {"role": "assistant", "content": text}, "stop"
        if "tools" in request:
            function = {"name": request["tools"][0]["function"]["name"], "arguments": text}
            message |= {"content": None, "tool_calls": [{"id": "call_1", "type": "function", "function": function}]}
            reason = "tool_calls"
        choice = {"index": 0, "message": message, "finish_reason": "length" if text == CUT_OFF else reason}
        usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
        whole = {"id": "1", "object": "chat.completion", "created": 1, "model": request["model"]}
        return "application/json", json.dumps(whole | {"choices": [choice], "usage": usage}, indent=1)

    def message(self, request):
        # An agent goes on after its tool's result.
        is_asking = request.get("tools") and all(turn["role"] != "assistant" for turn in request["messages"])
        if is_asking:
            text = self.server.next_reply(request)
            block = {"type": "tool_use", "id": "toolu_1", "name": request["tools"][-1]["name"], "input": {}}
            delta, reason = {"type": "input_json_delta", "partial_json": text}, "tool_use"
        else:
            block, delta, reason = {"type": "text", "text": ""}, {"type": "text_delta", "text": "Done."}, "end_turn"
        usage = {"input_tokens": 1, "output_tokens": 1}
        whole = {"id": "msg_1", "type": "message", "role": "assistant", "model": request["model"], "usage": usage}
        if not request.get("stream"):
            content = [block | {"input": json.loads(text)}]
            return "application/json", json.dumps(whole | {"content": content, "stop_reason": reason})
        events = [
            {"type": "message_start", "message": whole | {"content": [], "stop_reason": None}},
            {"type": "content_block_start", "index": 0, "content_block": block},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": reason, "stop_sequence": None}, "usage": usage},
            {"type": "message_stop"},
        ]
        return "text/event-stream", "".join(f"event: {it['type']}\ndata: {json.dumps(it)}\n\n" for it in events)

    def log_message(self, *_):
        pass

"""`saving_page.py PORT` is an aiohttp handler that only saves each word, as durably as Morph does, and answers."""

import itertools
import sys

from aiohttp import web

from benchmarks.standin.launch import Saver

_saver, _numbers = Saver(), itertools.count()


async def _move(request: web.Request) -> web.Response:
    form = await request.post()
    await _saver.save(request.cookies["morph_guest"], next(_numbers), form["word"])
    return web.Response(text=f'{{"said":"{form["word"]!s}","refused":false}}', content_type="application/json")


if __name__ == "__main__":
    app = web.Application()
    app.router.add_post("/{path:.*}", _move)
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), access_log=None, print=lambda text: print(flush=True))

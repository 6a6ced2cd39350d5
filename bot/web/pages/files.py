"""These addresses serve the stylesheet, the scripts and the other files that every visitor gets."""

from aiohttp import web

from bot.messages import _
from bot.refusal import Refusal
from bot.web.assets import assets, fingerprint, static
from bot.web.policy import public

routes = web.RouteTableDef()


@routes.get("/static/{fingerprint}/{name}")
@public
async def static_file(request: web.Request) -> web.Response:
    if (asset := assets().get(request.match_info["name"])) is None:
        raise Refusal(_("There is nothing at this address. Check the link, or start from the front page."), "not_found")
    headers = {"Vary": "Accept-Encoding"}
    if request.match_info["fingerprint"] == fingerprint():
        headers["Cache-Control"] = "public, max-age=31536000, immutable"
    if "gzip" in request.headers.get("Accept-Encoding", "") and len(asset.gzipped) < len(asset.plain):
        headers["Content-Encoding"] = "gzip"
    body = asset.gzipped if "Content-Encoding" in headers else asset.plain
    return web.Response(body=body, content_type=asset.content_type, headers=headers)


@routes.get("/manifest.webmanifest")
@public
async def manifest(request: web.Request) -> web.Response:
    """This lets a phone add Morph to its home screen."""
    icons = [
        {"src": static(f"icon-{side}.png"), "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
        for side in (192, 512)
    ]
    described = {"name": "Morph", "short_name": "Morph", "start_url": "/", "display": "standalone", "icons": icons}
    colours = {"background_color": "#1b1e2b", "theme_color": "#1b1e2b"}
    return web.json_response(
        described | colours, content_type="application/manifest+json", headers={"Cache-Control": "max-age=86400"}
    )


@routes.get("/robots.txt")
@public
async def robots(request: web.Request) -> web.Response:
    return web.Response(text="User-agent: *\nAllow: /$\nAllow: /static/\nDisallow: /\n")

"""Contexts without a window: OpenGL ES, and desktop OpenGL's two profiles."""

import re
from collections.abc import Iterable
from enum import Enum
from typing import Any

from OpenGL import EGL, GL, extensions

SPIRV_MAGIC = b"\x03\x02\x23\x07"
VERSION = re.compile(rb"^\s*#\s*version\s+(\d+)[ \t]*(\w*)", re.M)


class Api(Enum):
    ES = 0
    CORE = 1
    COMPATIBILITY = 2


def api_for(shaders: Iterable[bytes]) -> Api:
    """The strictest context that takes all of these."""
    matches = [VERSION.search(text) for text in shaders if not text.startswith(SPIRV_MAGIC)]
    versions = [(int(match[1]), match[2]) if match else (110, b"") for match in matches]
    if any(number == 100 or profile == b"es" for number, profile in versions):
        return Api.ES
    is_old = any(number < 140 or profile == b"compatibility" for number, profile in versions)
    return Api.COMPATIBILITY if is_old else Api.CORE


class Contexts:
    def __init__(self) -> None:
        self._display = EGL.eglGetDisplay(EGL.EGL_DEFAULT_DISPLAY)
        if not EGL.eglInitialize(self._display, None, None):
            raise SystemExit("cannot start EGL")
        self._contexts: dict[Api, Any] = {}
        # PyOpenGL asks once which functions there are, and cannot read the version of OpenGL ES.
        self.use(Api.COMPATIBILITY)
        extensions.hasGLExtension("GL_ARB_clip_control")

    def use(self, api: Api) -> None:
        EGL.eglBindAPI(EGL.EGL_OPENGL_ES_API if api == Api.ES else EGL.EGL_OPENGL_API)
        is_new = api not in self._contexts
        if is_new:
            # The driver gives the newest version that can stand in for 3.2.
            wanted = [EGL.EGL_CONTEXT_MAJOR_VERSION, 3, EGL.EGL_CONTEXT_MINOR_VERSION, 2]
            if api != Api.ES:
                wanted += [EGL.EGL_CONTEXT_OPENGL_PROFILE_MASK, api.value]
            attributes = (EGL.EGLint * 7)(*wanted, EGL.EGL_NONE)
            self._contexts[api] = EGL.eglCreateContext(self._display, None, EGL.EGL_NO_CONTEXT, attributes)
        if not EGL.eglMakeCurrent(self._display, EGL.EGL_NO_SURFACE, EGL.EGL_NO_SURFACE, self._contexts[api]):
            raise SystemExit(f"cannot make a context for {api.name}")
        if is_new:
            _draw_as_vulkan_does(api)


def _draw_as_vulkan_does(api: Api) -> None:
    """Makes a test's values the same under both APIs, as far as OpenGL's settings reach."""
    GL.glPixelStorei(GL.GL_PACK_ALIGNMENT, 1)
    GL.glPixelStorei(GL.GL_UNPACK_ALIGNMENT, 1)
    GL.glFrontFace(GL.GL_CW)
    GL.glClipControl(GL.GL_LOWER_LEFT, GL.GL_ZERO_TO_ONE)
    if api != Api.ES:
        GL.glProvokingVertex(GL.GL_FIRST_VERTEX_CONVENTION)
        GL.glPointParameteri(GL.GL_POINT_SPRITE_COORD_ORIGIN, GL.GL_LOWER_LEFT)
        GL.glEnable(GL.GL_PROGRAM_POINT_SIZE)
        GL.glEnable(GL.GL_TEXTURE_CUBE_MAP_SEAMLESS)
    if api == Api.COMPATIBILITY:
        GL.glEnable(GL.GL_POINT_SPRITE)
        GL.glClampColor(GL.GL_CLAMP_VERTEX_COLOR, GL.GL_FALSE)

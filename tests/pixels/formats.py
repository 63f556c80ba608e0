"""The texel formats of WebAssembly output, by their names in the JavaScript package."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TexelFormat:
    dtype: str
    channels: int
    prefix: str = ""  # Of its sampler's type.


_CHANNEL_TYPES = {
    **{
        "8": "uint8",
        "16": "uint16",
        "8_snorm": "int8",
        "16_snorm": "int16",
        "16f": "float16",
        "32f": "float32",
    },
    **{f"{bits}ui": f"uint{bits}" for bits in (8, 16, 32)},
    **{f"{bits}i": f"int{bits}" for bits in (8, 16, 32)},
}
TEXEL_FORMATS = {
    "rgba"[:channels] + suffix: TexelFormat(dtype, channels, dtype[0] * suffix.endswith("i"))
    for suffix, dtype in _CHANNEL_TYPES.items()
    for channels in (1, 2, 3, 4)
} | {"srgb8": TexelFormat("uint8", 3), "srgb8_alpha8": TexelFormat("uint8", 4)}

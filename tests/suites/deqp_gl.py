"""Completes the shaders of a dEQP case by OpenGL's rules, and says what to draw and what must come out.

Pixel N of a target one row high is draw N of the case. Nothing here depends on the API that draws.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from harness.tools import Failure
from suites.deqp_format import Case, Type, Value, substitute

# Upstream no longer requires these, and drivers refuse them.
WITHDRAWN = (
    "gles2.scoping.valid.local_variable_hides_function_parameter",
    "gles3.preprocessor.conditional_inclusion.define_defined",
    "gles3.preprocessor.conditional_inclusion.define_defined_outside_if",
    "gles3.preprocessor.conditional_inclusion.defined_macro_defined_test",
)
PASS_POSITION = "gl_Position = dEQP_Position;\n"
CORNERS = ((0.0, -1.0), (1.0, -1.0), (0.5, 3.0))


def is_required(case: Case) -> bool:
    is_withdrawn = case.name.removesuffix("_vertex").removesuffix("_fragment") in WITHDRAWN
    return not is_withdrawn and "only_glsl_es_100_support" not in case.requires


def _is_float(value: Value) -> bool:
    return value.type.scalar == "float"


def _spell(value_type: Type) -> str:
    """ES 1.00 has only the short names of square matrices."""
    return f"mat{value_type.rows}" if value_type.rows == value_type.columns > 1 else str(value_type)


def _carrier(value: Value) -> str:
    """The type in which a value crosses an interface."""
    return _spell(replace(value.type, scalar="float"))


def _travelling_name(value: Value, prefix: str) -> str:
    return value.name if _is_float(value) else prefix + value.name


def _interface(values: list[Value], storage: str, prefix: str) -> str:
    return "".join(f"{storage} {_carrier(value)} {_travelling_name(value, prefix)};\n" for value in values)


def _declare(values: list[Value], storage: str = "", prefix: str = "") -> str:
    return "".join(f"{storage}{_spell(value.type)} {prefix}{value.name};\n" for value in values)


def _unpack(values: list[Value], prefix: str) -> str:
    # Interpolation may leave a whole number just short, and the conversion truncates.
    nudge = " + 0.25 * sign(v_{0})" if prefix == "v_" else ""
    return "".join(
        f"{v.type} {v.name} = {v.type}({prefix}{v.name}{nudge.format(v.name) * (v.type.scalar != 'bool')});\n"
        for v in values
        if not _is_float(v)
    )


def _comparison(value_type: Type) -> str:
    if value_type.scalar != "float":
        test = "a == b"
    elif value_type.rows == 1:
        test = "abs(a - b) <= 0.05 * (abs(b) + 1.0)"
    else:
        parts = [f"[{index}]" for index in range(value_type.columns)] if value_type.columns > 1 else [""]
        test = " && ".join(f"all(lessThanEqual(abs(a{p} - b{p}), 0.05 * (abs(b{p}) + 1.0)))" for p in parts)
    return f"bool dEQP_matches({_spell(value_type)} a, {_spell(value_type)} b) {{ return {test}; }}\n"


class _Completion:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.is_es_100 = case.version == "100 es"
        self.attribute, self.output, self.input = (
            ("attribute", "varying", "varying") if self.is_es_100 else ("in", "out", "in")
        )
        self.color = "gl_FragColor" if self.is_es_100 else "dEQP_FragColor"
        self.position = f"{self.attribute} highp vec4 dEQP_Position;\n"
        self.attributes = self.position + _interface(case.inputs, self.attribute, "a_")

        tests = " && ".join(f"dEQP_matches({value.name}, ref_{value.name})" for value in case.outputs)
        self.check = f"{self.color} = vec4(vec3({tests or 'true'}), 1.0);\n"
        self.checker = "" if self.is_es_100 else "layout(location = 0) out mediump vec4 dEQP_FragColor;\n"
        self.checker += "".join(map(_comparison, dict.fromkeys(value.type for value in case.outputs)))
        self.checker += _declare(case.outputs, "uniform ", "ref_")

    def _helper(self, declarations: str, body: str) -> str:
        version = "100" if self.is_es_100 else self.case.version
        precisions = "precision highp float;\nprecision highp int;\n"
        return f"#version {version}\n{precisions}{declarations}void main()\n{{\n{body}}}\n"

    def vertex_case(self) -> dict[str, str]:
        case = self.case
        converted = [value for value in case.outputs if not _is_float(value)]
        parameters = {
            "DECLARATIONS": self.attributes
            + _interface(case.outputs, self.output, "v_")
            + _declare(converted),
            "SETUP": _unpack(case.inputs, "a_"),
            "OUTPUT": PASS_POSITION + "".join(f"v_{v.name} = {_carrier(v)}({v.name});\n" for v in converted),
            "POSITION_FRAG_COLOR": "gl_Position",
        }
        declarations = _interface(case.outputs, self.input, "v_") + self.checker
        return {
            "vert": substitute(case.sources["vertex"], parameters),
            "frag": self._helper(declarations, _unpack(case.outputs, "v_") + self.check),
        }

    def fragment_case(self) -> dict[str, str]:
        case = self.case
        parameters = {
            "DECLARATIONS": self.checker + _interface(case.inputs, self.input, "v_") + _declare(case.outputs),
            "SETUP": _unpack(case.inputs, "v_"),
            "OUTPUT": self.check,
            "POSITION_FRAG_COLOR": self.color,
        }
        attributes = "".join(f"{self.attribute} {_carrier(v)} a_{v.name};\n" for v in case.inputs)
        declarations = self.position + attributes + _interface(case.inputs, self.output, "v_")
        copies = "".join(f"{_travelling_name(value, 'v_')} = a_{value.name};\n" for value in case.inputs)
        return {
            "vert": self._helper(declarations, PASS_POSITION + copies),
            "frag": substitute(case.sources["fragment"], parameters),
        }

    def whole_program(self) -> dict[str, str]:
        case = self.case
        # The shader itself declares a struct, whose members are the values with a dot.
        uniforms = _declare([value for value in case.uniforms if "." not in value.name], "uniform ")
        parameters = {
            "VERTEX_DECLARATIONS": self.attributes + uniforms,
            "VERTEX_SETUP": _unpack(case.inputs, "a_"),
            "VERTEX_OUTPUT": PASS_POSITION,
            "FRAGMENT_DECLARATIONS": self.checker + _declare(case.outputs) + uniforms,
            "FRAGMENT_OUTPUT": self.check,
            "FRAG_COLOR": self.color,
        }
        return {stage[:4]: substitute(source, parameters) for stage, source in case.sources.items()}


def complete_sources(case: Case) -> dict[str, str]:
    """The text of both stages, by extension. Compile them with `flags_of`."""
    completion = _Completion(case)
    if "fragment" not in case.sources:
        return completion.vertex_case()
    return completion.whole_program() if "vertex" in case.sources else completion.fragment_case()


def flags_of(case: Case) -> tuple[str, ...]:
    """Most of the cases for ES 1.00 have no #version, which to OpenGL ES means 100."""
    is_es_100 = case.version == "100 es" and not any(
        "#version 300 es" in text for text in case.sources.values()
    )
    return ("--dialect=gl", "-std=100") if is_es_100 else ("--dialect=gl",)


def _has_control(case: Case) -> bool:
    """The comparison is compiled by the compiler under test, so one more draw shows that it can fail."""
    text = case.sources.get("fragment", "${OUTPUT}")
    return bool(case.outputs) and "OUTPUT}" in text and "FRAG_COLOR}" not in text


def pixel_count(case: Case) -> int:
    return case.draws + _has_control(case)


def attributes(case: Case) -> dict[str, NDArray[np.float32]]:
    """Each attribute by name, indexed by vertex, column and row. Triangle N covers pixel N."""
    pixels = pixel_count(case)
    positions = [[(2 * (pixel + x) / pixels - 1, y, 0, 1)] for pixel in range(pixels) for x, y in CORNERS]
    arrays = {"dEQP_Position": np.array(positions, "float32")}
    for value in case.inputs:
        name = _travelling_name(value, "a_") if "vertex" in case.sources else f"a_{value.name}"
        per_vertex = [value.at(pixel % case.draws) for pixel in range(pixels) for _ in CORNERS]
        arrays[name] = np.array(per_vertex, "float32").reshape(-1, value.type.columns, value.type.rows)
    return arrays


def uniforms(case: Case, pixel: int) -> dict[str, list[float]]:
    """The components of each loose uniform for one pixel's draw, a matrix's by column."""
    draw = pixel % case.draws
    values = {value.name: value.at(draw) for value in case.uniforms}
    values |= {f"ref_{value.name}": value.at(draw) for value in case.outputs}
    if pixel == case.draws:
        last = case.outputs[-1]
        first, *rest = last.at(draw)
        values[f"ref_{last.name}"] = [2 * abs(first) + 1 if _is_float(last) else float(not first), *rest]
    return values


def check_picture(case: Case, rgba32f: bytes) -> None:
    is_white = (np.frombuffer(rgba32f, "float32").reshape(-1, 4) > 0.99).all(axis=1)
    if not is_white[: case.draws].all():
        raise Failure(f"wrong outputs in draw {is_white.argmin()}")
    if is_white[case.draws :].any():
        raise Failure("the shader accepts a wrong reference value")

"""Completes the shaders of a dEQP case by Vulkan's rules, draws them and judges the pixels."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from harness.tools import Failure, Toolchain
from harness.vulkan import Descriptor, Device, ImageShape, Job, Slot, Usage, format_of
from suites.deqp_batches import run_apart
from suites.deqp_format import Case, Type, Value, substitute

DTYPES = {"float": "float32", "int": "int32", "uint": "uint32", "bool": "uint32"}
REFERENCE_BINDING = 0
UNIFORM_BINDING = 1
POSITION = "layout(location = 0) in highp vec4 dEQP_Position;\n"
COLOR = "layout(location = 0) out mediump vec4 dEQP_FragColor;\n"
PASS_POSITION = "gl_Position = dEQP_Position;\n"


def _carrier(value: Value) -> Type:
    """The type in which a value crosses an interface."""
    return replace(value.type, scalar="uint") if value.type.scalar == "bool" else value.type


def _declare(value_type: Type, name: str) -> str:
    return f"{'' if value_type.scalar == 'bool' else 'highp '}{value_type} {name};\n"


def _travelling_name(value: Value, prefix: str) -> str:
    return prefix + value.name if value.type.scalar == "bool" else value.name


def _interface(values: list[Value], storage: str, prefix: str, location: int = 0) -> str:
    text = ""
    for value in values:
        text += f"layout(location = {location}) {storage} "
        text += _declare(_carrier(value), _travelling_name(value, prefix))
        location += value.type.columns
    return text


def _booleans(values: list[Value]) -> list[Value]:
    return [value for value in values if value.type.scalar == "bool"]


def _unpack_booleans(values: list[Value], prefix: str) -> str:
    return "".join(f"{v.type} {v.name} = {v.type}({prefix}{v.name});\n" for v in _booleans(values))


def _globals(values: list[Value]) -> str:
    return "".join(_declare(value.type, value.name) for value in values)


def _block(values: list[Value], binding: int, name: str, instance: str = "") -> str:
    layout = f"layout(std140, set = 0, binding = {binding})"
    return f"{layout} uniform {name} {{\n{_globals(values)}}} {instance};\n" if values else ""


def _checker_declarations(case: Case) -> str:
    text = COLOR + _block(case.outputs, REFERENCE_BINDING, "dEQP_Reference", "dEQP_expected")
    for each in dict.fromkeys(value.type for value in case.outputs):
        column = Type("float", each.rows)
        if each.scalar != "float":
            test = "a == b"
        elif each.rows == 1:
            test = "abs(a - b) <= 0.05 * (abs(b) + 1.0)"
        else:
            parts = [f"[{index}]" for index in range(each.columns)] if each.columns > 1 else [""]
            test = " && ".join(
                f"all(lessThanEqual(abs(a{part} - b{part}), 0.05 * (abs(b{part}) + {column}(1.0))))"
                for part in parts
            )
        a, b = (_declare(each, name).rstrip(";\n") for name in "ab")
        text += f"bool dEQP_matches({a}, {b}) {{ return {test}; }}\n"
    return text


def _check_outputs(case: Case) -> str:
    tests = [f"dEQP_matches({value.name}, dEQP_expected.{value.name})" for value in case.outputs]
    return f"dEQP_FragColor = vec4(vec3({' && '.join(tests) or 'true'}), 1.0);\n"


def _helper(case: Case, declarations: str, body: str) -> str:
    return f"#version {case.version}\n{declarations}void main()\n{{\n{body}}}\n"


def _checking_fragment_stage(case: Case) -> str:
    declarations = _interface(case.outputs, "flat in", "v_") + _checker_declarations(case)
    return _helper(case, declarations, _unpack_booleans(case.outputs, "v_") + _check_outputs(case))


def _forwarding_vertex_stage(case: Case) -> str:
    attributes = [replace(value, name=f"a_{value.name}", type=_carrier(value)) for value in case.inputs]
    declarations = POSITION + _interface(attributes, "in", "", 1) + _interface(case.inputs, "flat out", "v_")
    copies = "".join(f"{_travelling_name(value, 'v_')} = a_{value.name};\n" for value in case.inputs)
    return _helper(case, declarations, PASS_POSITION + copies)


def complete_sources(case: Case) -> dict[str, str]:
    """The text of both stages, by extension."""
    uniforms = _block(case.uniforms, UNIFORM_BINDING, "dEQP_Uniforms")
    attributes = POSITION + _interface(case.inputs, "in", "a_", 1) + uniforms
    checker = _checker_declarations(case) + _globals(case.outputs) + uniforms
    if "fragment" not in case.sources:
        booleans = _booleans(case.outputs)
        parameters = {
            "DECLARATIONS": attributes + _interface(case.outputs, "flat out", "v_") + _globals(booleans),
            "SETUP": _unpack_booleans(case.inputs, "a_"),
            "OUTPUT": PASS_POSITION + "".join(f"v_{v.name} = {_carrier(v)}({v.name});\n" for v in booleans),
            "POSITION_FRAG_COLOR": "gl_Position",
        }
        return {
            "vert": substitute(case.sources["vertex"], parameters),
            "frag": _checking_fragment_stage(case),
        }
    if "vertex" not in case.sources:
        parameters = {
            "DECLARATIONS": _interface(case.inputs, "flat in", "v_") + checker,
            "SETUP": _unpack_booleans(case.inputs, "v_"),
            "OUTPUT": _check_outputs(case),
            "POSITION_FRAG_COLOR": "dEQP_FragColor",
        }
        return {
            "vert": _forwarding_vertex_stage(case),
            "frag": substitute(case.sources["fragment"], parameters),
        }
    parameters = {
        "VERTEX_DECLARATIONS": attributes,
        "VERTEX_SETUP": _unpack_booleans(case.inputs, "a_"),
        "VERTEX_OUTPUT": PASS_POSITION,
        "FRAGMENT_DECLARATIONS": checker,
        "FRAGMENT_OUTPUT": _check_outputs(case),
        "FRAG_COLOR": "dEQP_FragColor",
    }
    return {stage[:4]: substitute(source, parameters) for stage, source in case.sources.items()}


def _std140(values: list[Value], draw: int) -> bytes:
    block = b""
    for value in values:
        kind = value.type
        alignment = 16 if kind.columns > 1 or kind.rows > 2 else 4 * kind.rows
        for column in np.array(value.at(draw), DTYPES[kind.scalar]).reshape(kind.columns, kind.rows):
            block += bytes(-len(block) % alignment) + column.tobytes()
        if kind.columns > 1:
            block += bytes(-len(block) % 16)
    return block + bytes(16 - len(block) % 16)


def _add_vertices(job: Job, case: Case, pixels: int) -> None:
    """Triangle N covers pixel N of a target one row high, and carries the inputs of draw N."""
    corners = [(0.0, -1.0), (1.0, -1.0), (0.5, 3.0)]
    positions = [(2 * (pixel + x) / pixels - 1, y, 0, 1) for pixel in range(pixels) for x, y in corners]
    job.attribute(0, format_of("float32", 4), np.array(positions, "float32").tobytes())
    location = 1
    for value in case.inputs:
        dtype = DTYPES[value.type.scalar]
        per_vertex = np.array(
            [value.at(pixel % case.draws) for pixel in range(pixels) for _ in corners], dtype
        )
        for column in np.split(per_vertex, value.type.columns, axis=1):
            job.attribute(location, format_of(dtype, value.type.rows), column.tobytes())
            location += 1


def _spoil(values: list[Value]) -> list[Value]:
    """The values with one component made wrong."""
    first, *rest = values[-1].at(0)
    wrong = float(not first) if values[-1].type.scalar != "float" else 2 * abs(first) + 1
    return [*values[:-1], replace(values[-1], samples=[[wrong, *rest]])]


def draw_case(device: Device, case: Case, modules: dict[str, bytes], job: Job) -> None:
    # The comparison is compiled by the compiler under test, so one more draw shows that it can fail.
    has_control = bool(case.outputs) and any("OUTPUT}" in text for text in case.sources.values())
    has_control &= not case.output_color and "${FRAG_COLOR}" not in case.sources.get("fragment", "")
    pixels = case.draws + has_control
    dtype = DTYPES[case.output_color.scalar] if case.output_color else "float32"

    _add_vertices(job, case, pixels)
    shape = ImageShape(format_of(dtype, 4), width=pixels)
    targets = [job.attach(shape, Usage.COLOR) for _ in range(len(case.outputs) if case.output_color else 1)]
    reference, uniforms = job.buffer(_std140(case.outputs, 0)), job.buffer(_std140(case.uniforms, 0))
    job.bind(Slot(REFERENCE_BINDING), Descriptor.UNIFORM_BUFFER, reference)
    job.bind(Slot(UNIFORM_BINDING), Descriptor.UNIFORM_BUFFER, uniforms)
    for pixel in range(pixels):
        draw = pixel % case.draws
        job.write(reference, _std140(case.outputs if pixel < case.draws else _spoil(case.outputs), draw))
        job.write(uniforms, _std140(case.uniforms, draw))
        job.draw("triangles", 3, first_vertex=3 * pixel)
    for target in targets:
        job.read(target)
    pictures = [np.frombuffer(texels, dtype).reshape(pixels, 4) for texels in device.run(job, modules)]

    for draw in range(case.draws):
        if case.output_color:
            for value, picture in zip(case.outputs, pictures, strict=True):
                _check_color(value, draw, picture[draw].tolist())
        elif not (pictures[0][draw] >= 1).all():
            raise Failure(f"wrong outputs in draw {draw}")
    if has_control and (pictures[0][-1] >= 1).all():
        raise Failure("the shader accepts a wrong reference value")


def _check_color(value: Value, draw: int, pixel: list[float]) -> None:
    scales = [1] * 4 if value.type.scalar != "float" else [31, 63, 31] if value.type.rows == 3 else [255] * 4
    actual = [np.round(pixel[index] * scales[index]) for index in range(value.type.rows)]
    if actual != value.at(draw):
        raise Failure(f"{value.name} is {actual} in draw {draw}, not {value.at(draw)}")


def run_cases(
    toolchain: Toolchain, device: Device, cases: Sequence[Case], levels: Sequence[str]
) -> dict[str, str]:
    """Returns what went wrong, for each case that fails at any level."""

    def draw(case: Case, modules: dict[str, bytes]) -> None:
        draw_case(device, case, modules, Job())

    return run_apart(toolchain, cases, complete_sources, ["--target-env=vulkan1.0"], levels, draw)

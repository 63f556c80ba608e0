#pragma once
#include "sibling.glsl"
once __LINE__;

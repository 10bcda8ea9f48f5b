#version 410 core

uniform vec2 windowPixels;

layout(location = 0) in vec2 pixel; // from the top left
layout(location = 1) in vec2 texCoord;
layout(location = 2) in vec4 colour;

out vec2 uv;
out vec4 tint;

void main() {
    uv = texCoord;
    tint = colour;
    gl_Position = vec4((2.0 * pixel / windowPixels - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

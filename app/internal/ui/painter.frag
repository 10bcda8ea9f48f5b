#version 410 core

uniform sampler2D picture;

in vec2 uv;
in vec4 tint;

out vec4 colour;

void main() {
    colour = tint * texture(picture, uv);
}

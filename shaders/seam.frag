// The fine shadow in a seam or under a hem.

uniform float darkness;

out vec4 pixel;

void main() {
    pixel = vec4(0.0, 0.0, 0.0, darkness);
}

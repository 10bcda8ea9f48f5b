// Blends the colours from per_vertex.vert.

centroid in vec3 faceColour;
centroid in vec3 backColour;

out vec4 pixel;

void main() {
    pixel = vec4(gl_FrontFacing ? faceColour : backColour, 1.0);
}

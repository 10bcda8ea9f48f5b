// Shades each pixel.

in Vertex {
    centroid vec3 point;
    centroid vec3 normal;
    centroid vec2 openness;
    centroid vec3 grain;
    centroid float pressure;
} vertex;

out vec4 pixel;

void main() {
    pixel = vec4(shade(side(gl_FrontFacing, vertex.point, vertex.normal, vertex.openness, vertex.grain, vertex.pressure)), 1.0);
}

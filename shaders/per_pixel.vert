// Hands the mesh on to per_pixel.frag. Centroid keeps a sample at an outline from reading beyond its triangle.

out Vertex {
    centroid vec3 point;
    centroid vec3 normal;
    centroid vec2 openness;
    centroid vec3 grain;
    centroid float pressure;
} vertex;

void main() {
    vec4 world = toWorld * vec4(point, 1.0);
    vertex.point = world.xyz;
    vertex.normal = mat3(toWorld) * normal;
    vertex.openness = openness;
    vertex.grain = grain;
    vertex.pressure = pressure;
    gl_Position = toClip * world;
}

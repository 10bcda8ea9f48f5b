// Hands the mesh on to per_pixel.frag. Centroid keeps a sample at an outline from reading beyond its triangle.

out Vertex {
    centroid vec3 point;
    centroid vec3 normal;
    centroid vec2 openness;
    centroid vec3 grain;
    centroid float pressure;
#ifdef PRINTED
    vec2 flatPoint;
#endif
} vertex;

void main() {
    vec4 world = toWorld * vec4(point, 1.0);
    vertex.point = world.xyz;
    vertex.normal = mat3(toWorld) * normal;
    vertex.openness = openness;
    vertex.grain = grain;
    vertex.pressure = pressure;
#ifdef PRINTED
    vertex.flatPoint = flatPoint;
#endif
    gl_Position = toClip * world;
}

// Hands the mesh on, to be shaded for each pixel.

void main() {
    vec4 world = toWorld * vec4(point, 1.0);
    vertex.point = world.xyz;
    vertex.normal = mat3(toWorld) * normal;
    vertex.openness = openness;
    vertex.grain = grain;
    vertex.pressure = pressure;
    vertex.flatPoint = flatPoint;
    gl_Position = toClip * world;
}

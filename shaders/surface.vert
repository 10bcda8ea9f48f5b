// The body, the cloth and the pins.

uniform mat4 toClip;
uniform mat4 toWorld;

layout(location = 0) in vec3 point;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 openness;
layout(location = 3) in vec3 grain;
layout(location = 4) in float pressure;

out Vertex {
    vec3 point;
    vec3 normal;
    vec2 openness;
    vec3 grain;
    float pressure;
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

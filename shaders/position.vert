// Places vertices and no more: for the shadow map, and for the lines along seams.

uniform mat4 toClip;

layout(location = 0) in vec3 point;

void main() {
    gl_Position = toClip * vec4(point, 1.0);
}

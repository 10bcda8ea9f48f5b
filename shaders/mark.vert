// A corner of a line, a dot or a pane of a diagram.

layout(location = 0) in vec3 point;
layout(location = 1) in vec3 far;   // the other end of a wide line
layout(location = 2) in float size; // a dot's radius, or how far to the left of its line the corner is, in points
layout(location = 3) in vec4 colour;

uniform mat4 toClip;
uniform vec2 pixels;   // the size of the viewport
uniform float density; // pixels in a point
uniform float strength;

flat out vec4 tint; // premultiplied
flat out float radius; // pixels

void main() {
    gl_Position = toClip * vec4(point, 1.0);
    tint = vec4(colour.rgb, 1.0) * colour.a * strength;
    radius = size * density;
#ifdef DOT
    gl_PointSize = 2.0 * radius + 1.0;
#else
    // The way that the line runs on the screen, which this gives even if its far end is behind the eye.
    vec4 other = toClip * vec4(far, 1.0);
    vec2 along = (other.xy * gl_Position.w - gl_Position.xy * other.w) * pixels;
    vec2 left = vec2(-along.y, along.x) / max(length(along), 1e-12);
    gl_Position.xy += left * radius * 2.0 / pixels * gl_Position.w;
#endif
}

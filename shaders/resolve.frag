// Averages the figure's samples, to be laid over the backdrop. Its colour is premultiplied by its coverage.

uniform sampler2DMS layer;
uniform vec2 origin; // of the viewport, in pixels

out vec4 pixel;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy - origin);
    pixel = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        pixel += texelFetch(layer, at, i) / float(SAMPLES);
    }
}

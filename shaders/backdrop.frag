// The studio: a floor that sweeps up into a wall with no horizon. Its colours are in sRGB, as they are seen.

uniform vec3 eye;
uniform mat3 sight;       // from a screen position to the direction that it looks in
uniform vec3 floorSquare; // the corner's x and z, and the width, of the square that catches shadows
uniform sampler2D floorShade; // how much is lost of the key light, and of the light from above
uniform float keyShare;   // of the light on the floor
uniform vec3 wall, ground;

in vec2 screen;
out vec4 pixel;

const vec3 shadowTint = vec3(1.0, 0.99, 0.965);

// dither breaks up the bands that eight bits leave in a slow gradient (Jimenez 2014).
float dither() {
    return (fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5) / 255.0;
}

void main() {
    vec3 direction = sight * vec3(screen, 1.0);
    float reach = eye.y / max(-direction.y, 1e-4); // a ray above the horizon lands very far away
    vec2 onSquare = (eye.xz + reach * direction.xz - floorSquare.xy) / floorSquare.z;
    float fromMiddle = 4.0 * dot(onSquare - 0.5, onSquare - 0.5);
    float seen = float(eye.y > 0.0);

    float pool = seen / (1.0 + 0.35 * fromMiddle);
    float glow = 1.045 - 0.06 * dot(screen, screen * vec2(0.8, 0.45));
    vec3 colour = mix(wall * glow, ground, pool);

    vec2 lost = textureLod(floorShade, onSquare, 0.0).rg * seen * (1.0 - smoothstep(0.15, 1.0, fromMiddle));
    colour *= 1.0 - shadowTint * dot(lost, vec2(0.24 * keyShare, 0.36));
    pixel = vec4(colour + dither(), 1.0);
}

// What the vertex shaders of the body, the cloth and the pins are given.

uniform mat4 toClip;
uniform mat4 toWorld;

layout(location = 0) in vec3 point;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 openness; // of the front and the back
layout(location = 3) in vec3 grain;
layout(location = 4) in float pressure;
layout(location = 5) in vec2 flatPoint; // in its piece, m

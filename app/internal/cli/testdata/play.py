"""blender -b -P play.py -- FILE.glb PREFIX FRAME...

Imports a rig, and writes PREFIX.json with where Blender puts its vertices at rest and in each frame,
in glTF's axes. PREFIX-FRAME.png shows the frames that are not the first or the last.
"""

import json
import sys

import bpy
import numpy
from mathutils import Vector

if not hasattr(numpy, "bool"):  # Blender 3.4's importer is older than Debian's NumPy
    numpy.bool = bool

path, prefix, *frames = sys.argv[sys.argv.index("--") + 1 :]
bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.render.fps = 30
bpy.ops.import_scene.gltf(filepath=path)
meshes = [o for o in scene.objects if o.type == "MESH" and o.data.materials]


def places(objects):
    return [o.matrix_world @ v.co for o in objects for v in o.data.vertices]


def y_up(points):
    return [(p.x, p.z, -p.y) for p in points]


def add(name, data):
    added = bpy.data.objects.new(name, data)
    scene.collection.objects.link(added)
    return added


scene.camera = add("camera", bpy.data.cameras.new("camera"))
sun = add("sun", bpy.data.lights.new("sun", "SUN"))
sun.data.energy, sun.rotation_euler = 4, (1, 0, 0.2)
scene.world = bpy.data.worlds.new("world")
scene.world.color = (0.5, 0.5, 0.5)
scene.render.engine = "CYCLES"
scene.cycles.samples, scene.cycles.use_denoising, scene.cycles.max_bounces = 8, False, 2
scene.render.resolution_x, scene.render.resolution_y = 360, 450


def photograph(points, name):
    corners = numpy.array(points)
    low, high = Vector(corners.min(axis=0)), Vector(corners.max(axis=0))
    away = Vector((0.7, -1, 0.15)).normalized()
    scene.camera.location = (low + high) / 2 + away * 1.45 * (high - low).length
    scene.camera.rotation_euler = away.to_track_quat("Z", "Y").to_euler()
    scene.render.filepath = name
    bpy.ops.render.render(write_still=True)


played = {"rest": y_up(places(meshes)), "frames": []}
for frame in frames:
    scene.frame_set(int(frame))
    points = places(o.evaluated_get(bpy.context.evaluated_depsgraph_get()) for o in meshes)
    played["frames"].append(y_up(points))
    if frame in frames[1:-1]:
        photograph(points, f"{prefix}-{frame}.png")
with open(prefix + ".json", "w") as file:
    json.dump(played, file)

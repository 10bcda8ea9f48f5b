"""blender -b -P textures.py -- FILE.glb PREFIX

Imports a drape, and renders it twice: PREFIX.png as it is, and PREFIX-bare.png with every picture taken out.
It prints how many pictures Blender could read, and by how much the two renderings differ.
"""

import sys

import bpy
import numpy
from mathutils import Vector

if not hasattr(numpy, "bool"):  # Blender 3.4's importer is older than Debian's NumPy
    numpy.bool = bool

path, prefix = sys.argv[sys.argv.index("--") + 1 :]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=path)
scene = bpy.context.scene
readable = sum(image.size[0] > 0 for image in bpy.data.images)

corners = numpy.array([o.matrix_world @ v.co for o in scene.objects if o.type == "MESH" for v in o.data.vertices])
chest = Vector(corners.mean(axis=0))
chest.z = corners[:, 2].max() - 0.22
away = Vector((0.25, -1, 0.1)).normalized()
bpy.ops.object.camera_add(location=chest + 0.6 * away, rotation=away.to_track_quat("Z", "Y").to_euler())
scene.camera = bpy.context.object
bpy.ops.object.light_add(type="SUN", rotation=(1.1, 0, 0.6))
bpy.context.object.data.energy, bpy.context.object.data.angle = 3, 0.5
scene.world = bpy.data.worlds.new("world")
scene.world.color = (0.4, 0.4, 0.4)
scene.render.engine, scene.view_settings.view_transform = "CYCLES", "Standard"
scene.cycles.samples, scene.cycles.use_denoising, scene.cycles.max_bounces = 12, False, 2
scene.render.resolution_x = scene.render.resolution_y = 480


def photograph(name):
    scene.render.filepath = name
    bpy.ops.render.render(write_still=True)
    return numpy.array(bpy.data.images.load(name).pixels)


textured = photograph(prefix + ".png")
for material in bpy.data.materials:
    for node in [n for n in material.node_tree.nodes if n.type == "TEX_IMAGE"]:
        material.node_tree.nodes.remove(node)
print("RESULT", readable, numpy.abs(textured - photograph(prefix + "-bare.png")).mean())

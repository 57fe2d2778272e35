"""Times VTK's Flying Edges, with normals, on a field that is sampled beforehand.

Usage: flying_edges.py SCENE SAMPLES THREADS
For each line of input, a number of seconds, it works that long and prints the mean milliseconds.
"""
import json
import sys
import time

import numpy
from vtkmodules.util.numpy_support import numpy_to_vtk
from vtkmodules.vtkCommonCore import vtkSMPTools
from vtkmodules.vtkCommonDataModel import vtkImageData
from vtkmodules.vtkFiltersCore import vtkFlyingEdges3D

scene, samples, threads = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
vtkSMPTools().Initialize(threads)

z, y, x = numpy.meshgrid(*[numpy.linspace(-1, 1, samples)] * 3, indexing="ij", sparse=True)
with open(scene, encoding="utf-8") as file:
    balls = json.load(file)["balls"]
field = sum(b["r"] ** 2 / ((x - b["x"]) ** 2 + (y - b["y"]) ** 2 + (z - b["z"]) ** 2) for b in balls)

image = vtkImageData()
image.SetDimensions([samples] * 3)
image.SetOrigin(-1, -1, -1)
image.SetSpacing([2 / (samples - 1)] * 3)
image.GetPointData().SetScalars(numpy_to_vtk(field.astype(numpy.float32).ravel(), deep=True))

edges = vtkFlyingEdges3D()
edges.SetInputData(image)
edges.SetValue(0, 1.0)
edges.ComputeNormalsOn()
edges.ComputeGradientsOff()
edges.ComputeScalarsOff()

for line in sys.stdin:
    start, frames = time.perf_counter(), 0
    while time.perf_counter() - start < float(line):
        edges.Modified()
        edges.Update()
        frames += 1
    assert edges.GetOutput().GetNumberOfPolys() > 0
    print((time.perf_counter() - start) * 1e3 / frames, flush=True)

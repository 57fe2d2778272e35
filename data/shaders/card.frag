#version 150

uniform sampler2D card;
in vec2 place;
out vec4 pixel;

void main() {
  pixel = texture(card, place);
}

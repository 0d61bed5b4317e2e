import { CanvasTexture, Texture, Vector2, type WebGLRenderer } from 'three';

export const FONT = '600 44px Fredoka';
const SIZE = { width: 2048, height: 2048, row: 64, gap: 12 };

/** Where a phrase is in the atlas, and how many times wider than high. */
interface Phrase {
  u: number;
  v: number;
  width: number;
  height: number;
  aspect: number;
}

/** Every sign and label is painted once into one texture, so that all the text in view needs no draw of its own. */
class Atlas {
  private readonly context = Object.assign(document.createElement('canvas'), {
    width: SIZE.width,
    height: SIZE.height,
  }).getContext('2d', { willReadFrequently: true })!;
  readonly texture = Object.assign(new CanvasTexture(this.context.canvas), { anisotropy: 4 });
  private readonly phrases = new Map<string, Phrase>();
  private x = 0;
  private y = 0;
  /** Rises each time that it is full and is wiped, after which a phrase has to be asked for again. */
  edition = 0;
  private kept = { y: 0, phrases: 0 };
  /** The top of the first row that has been painted on since the last upload. */
  private changedFrom = Infinity;

  /** What has been painted so far is never wiped. */
  keep(): void {
    [this.x, this.y] = [0, this.y + SIZE.row];
    this.kept = { y: this.y, phrases: this.phrases.size };
  }

  private wipe(): void {
    [this.x, this.y] = [0, this.kept.y];
    this.context.clearRect(0, this.y, SIZE.width, SIZE.height);
    for (const text of [...this.phrases.keys()].slice(this.kept.phrases)) this.phrases.delete(text);
    this.edition++;
  }

  phrase(text: string): Phrase {
    return this.phrases.get(text) ?? this.paint(text);
  }

  /** Sends only the rows that have changed, since the whole sheet takes several frames' time without a GPU. */
  upload(renderer: WebGLRenderer): void {
    const [top, bottom] = [this.changedFrom, Math.min(SIZE.height, this.y + SIZE.row)];
    if (top >= bottom) return;
    const rows = new Texture(this.context.getImageData(0, top, SIZE.width, bottom - top));
    renderer.copyTextureToTexture(rows, this.texture, null, new Vector2(0, SIZE.height - bottom));
    this.changedFrom = Infinity;
  }

  private paint(text: string): Phrase {
    const { context } = this;
    Object.assign(context, { font: FONT, fillStyle: 'white', textBaseline: 'middle' });
    const width = Math.ceil(context.measureText(text).width) + 4;
    if (this.x + width > SIZE.width) [this.x, this.y] = [0, this.y + SIZE.row];
    if (this.y + SIZE.row > SIZE.height) this.wipe();
    context.fillText(text, this.x + 2, this.y + SIZE.row / 2 + 2);
    const phrase = {
      u: this.x / SIZE.width,
      v: 1 - (this.y + SIZE.row) / SIZE.height,
      width: width / SIZE.width,
      height: SIZE.row / SIZE.height,
      aspect: width / SIZE.row,
    };
    this.x += width + SIZE.gap;
    this.phrases.set(text, phrase);
    this.changedFrom = Math.min(this.changedFrom, this.y);
    return phrase;
  }
}

export const atlas = new Atlas();

import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import { SpreadLab } from "./element";

// A page may include the script more than once.
if (!customElements.get("spread-lab")) customElements.define("spread-lab", SpreadLab);

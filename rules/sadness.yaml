# yaml-language-server: $schema=schema.json
# Disappointment, regret, grief, boredom and unmet wishes.

rules:
  - id: alas
    position: precede
    emotion: sadness
    inflect: none
    negated: sadness
    priority: 1
    max_words: 9
    confidence: 0.6
    cues:
      # Standard
      - للأسف
      - المؤسف
      - يؤسفني
      - خسارة
      - للأسف الشديد
      - مع الأسف
      - بكل أسف
      - لسوء الحظ
      - يا خسارة
      - للأسى
      - مع الاسف الشديد
      # Gulf
      - حسافة
      - يا حسافة
      # Levantine
      - يا حيف
      - يا ضيعان
      # Iraqi
      - وسفة
      - يا وسفة
      # Maghrebi
      - يا حسرة
      - يا حسراه
      # Common misspellings
      - لاسف
    examples:
      - "للأسف [المسبح مغلق]"
    counter_examples:
      - "للأسف الشديد"

  - id: wishing
    position: precede
    emotion: sadness
    inflect: none
    negated: cancel
    priority: 1
    max_words: 9
    confidence: 0.4
    cues:
      # Standard
      - أتمنى
      - نتمنى
      - تمنيت
      - تمنينا
      - أرجو
      - أرجوا
      - نرجو
      - نأمل
      - ليته
      - ليتها
      - ليتهم
      - حبذا
      - يا ريت/ليت
      - كنت آمل
      - وددت لو
      # Egyptian and Levantine
      - بتمنى
      - ياريت
      - كان نفسي
      # Gulf and Iraqi
      - ياليت
      - كان ودي
      # Maghrebi
      - كنتمنى
      - ماذابيا
    unless:
      - أتمنى/نتمنى لكم/لهم/لك/له/للجميع/التوفيق
    examples:
      - "أتمنى أن [يوفروا مواقف]"
    counter_examples:
      - "أتمنى لكم التوفيق"

  - id: regret
    position: precede
    emotion: sadness
    inflect: verb
    priority: 1
    max_words: 9
    confidence: 0.5
    cues:
      # Standard
      - ندمت
      - حزنت
      - أحبطت
      - تألمت
      - أحزن
      - أحزنني
      - أحزنتني
      - يحزنني
      - آلمتني
      - أبكاني
      - أبكتني
      - أفتقد
      - افتقدت
      - مللت
      - ندمان/ندمانة/نادم/نادمة/زعلان/زعلانة/متحسف
      - خاب ظني/أملي
      - خيب/خيبت ظني/أملي/آمالي/توقعاتي
      - خذلني/خذلتني
      - بكيت
      - أوجعني
      - أوجعتني
      - أحبطني
      - أحبطتني
      - أتحسر
      # Egyptian
      - اتحبطت
      - زعلت
      # Gulf
      - تحسفت
      - ضاق صدري
      # Levantine
      - انقهر قلبي
      # Iraqi
      - تندمت
      - انكسر خاطري
      # Maghrebi
      - بقا فيا الحال
    examples:
      - "زعلت لأن [الطلب وصل ناقص]"
    counter_examples:
      - "ندمت كثيرا"

  - id: disappointing
    position: either
    emotion: sadness
    priority: 1
    takes: subject
    confidence: 0.6
    cues:
      - مخيب (للأمل/للآمال/للظن/للتوقعات)
      - محبط
      - محزن
      - مؤسف
      - مؤلم
      - مبكي
      - كئيب
      - خيبة (أمل)
      - موجع للقلب
      - مأساوي
    examples:
      - "[الفيلم] مخيب للآمال"
    counter_examples:
      - "محبط جدا"

  - id: boring
    position: fact
    emotion: sadness
    priority: 1
    max_words: 8
    confidence: 0.5
    cues:
      # Standard
      - ممل
      - رتيب
      - ملل
      - مملل
      - تطويل
      - إطالة
      - رتابة
      # Egyptian and Levantine
      - يزهق
      - زهقت
      # Gulf
      - يطفش
      - طفشت
      # Iraqi
      - يضوج
      # Maghrebi
      - قنطت
    examples:
      - "[الأحداث مملة جدا]"
    counter_examples:
      - "قرأت الفصل الأول"

  - id: not-what-it-was
    position: fact
    emotion: sadness
    takes: phrase
    priority: 1
    negated: cancel
    max_words: 8
    confidence: 0.55
    cues:
      - لم يعد/تعد
      - ما عاد
      - مبقاش
      - تراجع
      - تدهور
      - تغير كثيرا/كثير
      - كنت أتوقع/متوقع/متوقعة
      - مو/مش/ليس مثل/زي أول/الأول/زمان
      - توقعت/توقعته/توقعتها (أن) (يكون/تكون) أفضل/أحسن
    examples:
      - "[المطعم لم يعد مثل السابق]"
    counter_examples:
      - "عاد المطعم إلى العمل"
    known_failures:
      - "[المطعم لم يعد كما عرفناه]"

  - id: emoji-sadness
    position: follow
    emotion: sadness
    inflect: none
    priority: 1
    confidence: 0.4
    cues:
      - 😢
      - 😭
      - 😞
      - 😔
      - 💔
      - ☹
      - 🙁
      - :(
    examples:
      - "[النهاية] 💔"
    counter_examples:
      - "💔"
